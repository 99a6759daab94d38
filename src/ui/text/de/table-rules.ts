export * from '../en/table-rules';
