import { DiagnosticError, fileError } from '../base/diagnostics.js';

const CAUSES: Record<string, string> = {
  EACCES: 'permission is denied',
  EPERM: 'permission is denied',
  EBUSY: 'another program has it open',
  EEXIST: 'a file is in the way',
  ENOTDIR: 'a file is in the way',
  EISDIR: 'it is a folder',
  ENAMETOOLONG: 'the name is too long',
  ENOENT: 'there is no such file or folder',
  ENOSPC: 'the disk is full',
  EDQUOT: 'your share of the disk is full',
  EFBIG: "it is over the system's limit on a file's size",
  EIO: 'the disk has a fault',
  ELOOP: 'its links go round in a circle',
  EROFS: 'the disk is read-only',
};

const ELSEWHERE = 'write it somewhere else';
const CLOSE_IT = `close it if it is open, or ${ELSEWHERE}`;
const MAKE_ROOM = `make room on the disk, or ${ELSEWHERE}`;
const HINTS: Record<string, string> = {
  EACCES: CLOSE_IT,
  EPERM: CLOSE_IT,
  EBUSY: CLOSE_IT,
  ENOSPC: MAKE_ROOM,
  EDQUOT: MAKE_ROOM,
  EFBIG: 'raise that limit, or print less at a time',
};

export function errorCode(error: unknown): string | undefined {
  return error instanceof Error && 'code' in error ? String(error.code) : undefined;
}

export function errorReason(error: unknown): string {
  const code = errorCode(error);
  return CAUSES[code ?? ''] ?? code ?? String(error);
}

export function writeError(path: string, error: unknown): DiagnosticError {
  const hint = HINTS[errorCode(error) ?? ''] ?? ELSEWHERE;
  return fileError('bad-file', path, `can't be written: ${errorReason(error)}`, hint);
}

/** Runs a step of writing `path`, and puts any failure into words. */
export function tryWriting<Result>(path: string, step: () => Result): Result {
  try {
    return step();
  } catch (error) {
    throw error instanceof DiagnosticError ? error : writeError(path, error);
  }
}
