export const mapText = {
  keys: 'The arrow keys move between provinces, and Enter picks one.',
};
