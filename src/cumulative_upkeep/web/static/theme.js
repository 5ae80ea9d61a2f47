// A classic script, so that a chosen theme applies before the first paint.
try {
  document.documentElement.dataset.theme = JSON.parse(localStorage.theme);
} catch {
  // None was chosen, so the system's applies.
}
