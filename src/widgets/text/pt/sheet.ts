import type * as english from '../en/sheet';

export const sheetText: typeof english.sheetText = {
  close: 'Fechar',
};
