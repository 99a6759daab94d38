export const gridText = {
  zoomIn: 'Zoom in',
  zoomOut: 'Show all',
  keys: 'The arrow keys move between squares, and Enter picks one.',
  zoomKeys: 'Plus and minus zoom, 0 shows everything, and Shift with an arrow pans.',
};
