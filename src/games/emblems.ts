// Not inlined: as files, emblems add nothing to the home screen's script.
const emblems = import.meta.glob<string>('./*/emblem.svg', {
  eager: true,
  import: 'default',
  query: '?url&no-inline',
});

export function emblemUrl(id: string): string | undefined {
  return emblems[`./${id}/emblem.svg`];
}
