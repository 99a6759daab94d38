export * from './cards';
export * from './dice';
export * from './field';
export * from './gains';
export * from './grid';
export * from './rounds';
export * from './story';
