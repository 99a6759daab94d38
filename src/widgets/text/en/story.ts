export const storyText = {
  toEnd: 'Go to the latest',
};
