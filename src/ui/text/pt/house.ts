export * from '../en/house';
