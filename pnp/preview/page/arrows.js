// Where each key leads, among boxes that wrap into rows.

const middle = (box) => box.offsetLeft + box.offsetWidth / 2;

function inNextRow(from, beyond) {
  const apart = (box) => Math.abs(middle(box) - middle(from));
  const others = beyond.filter((box) => box.offsetTop !== from.offsetTop);
  const row = others.filter((box) => box.offsetTop === others[0].offsetTop);
  return row.sort((one, other) => apart(one) - apart(other))[0];
}

export const MOVES = {
  ArrowLeft: (boxes, index) => boxes[index - 1],
  ArrowRight: (boxes, index) => boxes[index + 1],
  ArrowUp: (boxes, index) => inNextRow(boxes[index], boxes.slice(0, index).reverse()),
  ArrowDown: (boxes, index) => inNextRow(boxes[index], boxes.slice(index + 1)),
  Home: (boxes) => boxes[0],
  End: (boxes) => boxes.at(-1),
};
