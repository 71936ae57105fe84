/** Stops waiting after `milliseconds`, rejecting with what `expire` returns. The work itself carries on. */
export function withDeadline<Result>(
  work: Promise<Result>,
  milliseconds: number,
  expire: () => Error,
): Promise<Result> {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => reject(expire()), milliseconds);
    work.finally(() => clearTimeout(timer)).then(resolve, reject);
  });
}
