// A frame as one seat sees it. A piece that it has not seen shows only its first letter: its back.

const kept = new WeakMap(); // by frame and then by seat, so that a frame keeps its identity

export const isHidden = (name) => name.includes("?");

/** Whether the mover is choosing among pieces that the viewer has not seen. */
export const hasHiddenMoves = ({ legal }) => legal.some(({ words }) => isHidden(words));

/** `shown` is the position's text as that seat knows it. With null, it is what every seat knows. */
export function seenBy(frame, seat) {
  const { names, position } = frame.secrets.at(seat ?? -1);
  if (!names.length) return frame;
  if (!kept.has(frame)) kept.set(frame, {});
  return (kept.get(frame)[seat] ??= disguised(frame, names, position));
}

function disguised(frame, names, position) {
  const hide = (name) => (names.includes(name) ? name[0].padEnd(name.length, "?") : name);
  const { table, move, event, legal } = frame;
  const told = JSON.parse(JSON.stringify({ table, move, event, legal }).replace(/[A-Z]+/g, hide));
  told.legal.forEach((each, index) => (each.text = legal[index].text)); // it is never shown
  return { ...frame, ...told, shown: position };
}
