declare module "*.css?inline" {
  const minified: string;
  export default minified;
}
