import type { ComponentProps, ReactElement } from 'react';

export interface ThemedImageProps extends Omit<ComponentProps<'img'>, 'src'> {
  sources: { light: string; dark?: string };
}

/**
 * CSS picks the image, so it is right before hydration. Lazy loading spares the hidden one's download. Of two images,
 * the light one gets the `ref` and the `id`.
 */
export function ThemedImage({ sources: { light, dark }, alt = '', ...props }: ThemedImageProps): ReactElement {
  if (!dark || dark === light) return <img src={light} alt={alt} {...props} />;
  return (
    <>
      <img src={light} alt={alt} loading="lazy" data-oc-mode="light" {...props} />
      <img src={dark} alt={alt} loading="lazy" data-oc-mode="dark" {...props} ref={undefined} id={undefined} />
    </>
  );
}
