/**
 * Remembers one answer for each object, for as long as the other inputs stay identical. A tap
 * changes one hand, so in a long match nearly all the work has been done before.
 * @template T
 * @returns {(subject: object, inputs: unknown[], work: () => T) => T}
 */
export function memo() {
  /** @type {WeakMap<object, {inputs: unknown[], answer: T}>} */
  const known = new WeakMap();
  return (subject, inputs, work) => {
    const last = known.get(subject);
    if (last && inputs.every((input, place) => input === last.inputs[place])) return last.answer;
    const answer = work();
    known.set(subject, { inputs, answer });
    return answer;
  };
}
