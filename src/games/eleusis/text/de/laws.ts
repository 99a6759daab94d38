export * from '../en/laws';
