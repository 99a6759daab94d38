export * from '../en/dice';
