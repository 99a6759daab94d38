export const sheetText = {
  close: 'Close',
};
