import { createContext } from "react";

/** A form's rejection, for the box whose `name` is that field to show beside itself. */
export const FaultContext = createContext<{ field: string; message: string } | undefined>(
  undefined,
);
