export const PDF = "application/pdf";
export const DOCX = "application/vnd.openxmlformats-officedocument.wordprocessingml.document";
export const XLSX = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet";

export type DocumentType = typeof PDF | typeof DOCX | typeof XLSX;

/** Whether its text can be extracted. */
export function isDocumentType(mediaType: string): mediaType is DocumentType {
  return [PDF, DOCX, XLSX].includes(mediaType);
}
