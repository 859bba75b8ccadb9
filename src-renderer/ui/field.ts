export interface FieldProps {
  label: string;
  /** The command's name for this input. Inside a Form, a refusal of that input appears here. */
  name?: string;
  hint?: string;
  /** A refusal found by other means. */
  error?: string;
  hideLabel?: boolean;
}

/** Spread these on the control, to tie it to its label, hint and refusal. */
export interface ControlAttributes {
  id: string;
  'aria-invalid': boolean;
  'aria-describedby': string | undefined;
}

export interface Choice<Value> {
  value: Value;
  label: string;
  disabled?: boolean;
}
