import { defineUnlistedScript } from 'wxt/utils/define-unlisted-script';

// A worker that takes a bitmap and answers with its PNG, or with an error.
export default defineUnlistedScript(() => {
  addEventListener('message', ({ data: bitmap }: MessageEvent<ImageBitmap>) => {
    const canvas = new OffscreenCanvas(bitmap.width, bitmap.height);
    canvas.getContext('bitmaprenderer')!.transferFromImageBitmap(bitmap);
    canvas.convertToBlob().then(postMessage, postMessage);
  });
});
