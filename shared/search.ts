/** How many items at the start of a list pass `test`, given that none passes after one has failed. */
export function countWhile<Item>(list: readonly Item[], test: (item: Item) => boolean): number {
  let low = 0;
  let high = list.length;
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (test(list[middle] as Item)) low = middle + 1;
    else high = middle;
  }
  return low;
}
