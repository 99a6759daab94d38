import type * as english from '../en/about';

export const text: typeof english.text = {
  name: 'Eleusis',
  blurb: 'Eine Person erfindet ein geheimes Naturgesetz. Die anderen ergründen es im Experiment.',
};
