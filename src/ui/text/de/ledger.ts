export * from '../en/ledger';
