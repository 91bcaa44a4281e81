// What only a blog's pages show. It is loaded with the first of them.
export { Archive } from '../blog/archive.tsx';
export { Author } from '../blog/author.tsx';
export { PostHeader } from '../blog/post-header.tsx';
export {
  BlogArchivePage,
  BlogAuthorPage,
  BlogAuthorsPage,
  BlogListPage,
  BlogTagPage,
  BlogTagsPage,
  PostPage,
  PostPreview,
} from './blog-pages.tsx';
