// Filled in by the bundler.
declare const PYTHON_WORKER: string;
declare const SCANNER_MODULE: string;
declare const QR_MODULE: string;

interface Window {
  /** A worker that the page's head started, until a script takes it over. */
  earlyPython?: Worker;
}
