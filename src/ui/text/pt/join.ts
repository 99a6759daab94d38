export * from '../en/join';
