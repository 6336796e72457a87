import { useRef, type ComponentProps, type ReactNode } from 'react';

interface ButtonProps extends ComponentProps<'button'> {
  variant?: 'primary' | 'quiet' | 'danger';
}

export function Button({ variant, className, ...rest }: ButtonProps): ReactNode {
  const classes = ['button', variant, className].filter(Boolean).join(' ');
  return <button type="button" className={classes} {...rest} />;
}

interface FileButtonProps extends Omit<ButtonProps, 'onClick' | 'children'> {
  children: string;
  accept?: string;
  onFile: (file: File) => void;
}

export function FileButton({ accept, onFile, ...rest }: FileButtonProps): ReactNode {
  const input = useRef<HTMLInputElement>(null);
  return (
    <>
      <Button {...rest} onClick={() => input.current?.click()} />
      <input
        ref={input}
        hidden
        type="file"
        accept={accept}
        aria-label={rest.children}
        onChange={({ target }) => {
          if (target.files?.[0]) onFile(target.files[0]);
          // Otherwise choosing the same file again would do nothing.
          target.value = '';
        }}
      />
    </>
  );
}
