export * from '../en/bots';
