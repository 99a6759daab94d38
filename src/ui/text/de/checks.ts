export * from '../en/checks';
