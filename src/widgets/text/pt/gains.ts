export * from '../en/gains';
