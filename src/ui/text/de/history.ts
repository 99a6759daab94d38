export * from '../en/history';
