// Runs before the page's own script, in a form that any browser can read, and tells one that is too old.
// What it tries is the newest that the page needs.
(function () {
  try {
    if ([].toSorted && new RegExp('(?<=a)b') && CSS.supports('selector(:has(a))') && Worker) return;
    // oxlint-disable-next-line no-unused-vars -- an old browser needs it named
  } catch (error) {}
  document.body.removeChild(document.getElementById('page'));
  document.body.removeChild(document.getElementById('no-script'));
  document.body.removeChild(document.getElementById('loading'));
  document.getElementById('too-old').removeAttribute('hidden');
})();
