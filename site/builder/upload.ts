import type { NewList, UploadQuery } from "../../protocol/schemas/list-schemas.ts";
import { ApiError } from "../../protocol/send.ts";

/** Uploads a list with XMLHttpRequest, since `fetch` cannot report how much has been sent. */
export function upload(
  file: Blob,
  query: UploadQuery,
  onProgress: (share: number) => void,
): Promise<NewList> {
  const search = new URLSearchParams(Object.entries(query).filter(([, value]) => value));
  return new Promise((resolve, reject) => {
    const request = new XMLHttpRequest();
    request.open("POST", `/api/v1/lists?${search}`);
    request.responseType = "json";
    request.upload.onprogress = ({ loaded, total }) => onProgress(loaded / total);
    request.onloadend = () => {
      const { status, response } = request;
      if (status === 201) resolve(response);
      else reject(response?.code ? new ApiError(response) : new Error(`The upload ended with ${status}`));
    };
    request.send(file);
  });
}
