export * from '../en/grid';
