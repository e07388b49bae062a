// Stands in for the packer of pdfkit's browser build. pako gives the very bytes of Node's own zlib,
// so the page's PDF is the command's.
export { deflate as zlibSync } from 'pako';
