export * from '../en/club';
