export * from '../en/index';
