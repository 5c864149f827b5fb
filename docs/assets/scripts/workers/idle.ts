const IDLE_MS = 500;

/**
 * Returns a function to call after each answer. Once no question has come for a moment, `step`
 * runs until it returns true, and stops for any question in between.
 */
export function whenIdle(step: () => boolean): () => void {
  let timer: ReturnType<typeof setTimeout> | undefined;
  const work = () => {
    if (!step()) timer = setTimeout(work);
  };
  return () => {
    clearTimeout(timer);
    timer = setTimeout(work, IDLE_MS);
  };
}
