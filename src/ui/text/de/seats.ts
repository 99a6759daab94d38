export * from '../en/seats';
