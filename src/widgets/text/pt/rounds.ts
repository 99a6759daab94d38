export * from '../en/rounds';
