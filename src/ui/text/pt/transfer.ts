export * from '../en/transfer';
