/** Lets the screen draw and take input in the middle of a long job, such as a search of the dictionary. */
export function pause(): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve));
}
