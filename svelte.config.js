// Otherwise a component that happens to use no rune brings Svelte's legacy mode into the home screen's script.
export default { compilerOptions: { runes: true } };
