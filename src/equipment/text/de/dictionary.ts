export * from '../en/dictionary';
