// Filled in by the bundler.
declare const PYTHON_WORKER: string;

// Material for MkDocs publishes these streams.
interface Stream<T> {
  subscribe(listener: (value: T) => void): unknown;
  next(value: T): void;
}
declare const document$: Stream<Document>;
declare const location$: Stream<URL>;

interface Window {
  /** A worker that the page's head started, until a script takes it over. */
  earlyPython?: Worker;
}
