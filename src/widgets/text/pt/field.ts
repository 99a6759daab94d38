export * from '../en/field';
