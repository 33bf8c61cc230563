/** Told after each item of a long job. `total` is left out while it is not yet known. */
export type Progress = (stage: string, done: number, total?: number) => void;

/** One line that is rewritten on a terminal, and an occasional new line in a log. */
function progressOn(stream: NodeJS.WriteStream): { progress: Progress; clear(): void } {
  const intervalMs = stream.isTTY ? 100 : 5000;
  const clear = (): void => void (stream.isTTY && stream.write('\r\x1b[K'));
  let shown = { stage: '', at: 0 };
  const progress: Progress = (stage, done, total) => {
    if (stage === shown.stage && Date.now() - shown.at < intervalMs) return;
    shown = { stage, at: Date.now() };
    clear();
    const of = total === undefined ? '' : ` of ${Math.max(done, total)}`;
    stream.write(`${stage}: item ${done}${of}${stream.isTTY ? '' : '\n'}`);
  };
  return { progress, clear };
}

/** Runs a command's job with its progress on standard error, and prints the lines that it gives. */
export async function report(job: (progress: Progress) => Promise<string[]>): Promise<void> {
  const { progress, clear } = progressOn(process.stderr);
  console.log((await job(progress).finally(clear)).join('\n'));
}
