package main

import (
	"io"
	"os"

	"github.com/spf13/cobra"

	"saddle/internal/textfile"
	"saddle/solvers"
)

// readBytes reads argument k as a file, or standard input if it is absent or "-".
// Past the limit on an input, it returns an exit.
func readBytes(cmd *cobra.Command, args []string, k int) ([]byte, error) {
	source := cmd.InOrStdin()
	if k < len(args) && args[k] != "-" {
		file, err := os.Open(args[k])
		if err != nil {
			return nil, err
		}
		defer file.Close()
		if info, err := file.Stat(); err == nil && info.Size() > solvers.MaxInputBytes {
			return nil, exit{exitRejected, solvers.TooLarge().Error()}
		}
		source = file
	}
	data, err := io.ReadAll(io.LimitReader(source, solvers.MaxInputBytes+1))
	if len(data) > solvers.MaxInputBytes {
		return nil, exit{exitRejected, solvers.TooLarge().Error()}
	}
	return data, err
}

// A textFile is a file's text, and the encoding that it was read in.
type textFile struct {
	text     string
	encoding textfile.Encoding
}

// readText is readBytes, decoded. An empty encoding is detected.
func readText(cmd *cobra.Command, args []string, k int, encoding textfile.Encoding) (textFile, error) {
	data, err := readBytes(cmd, args, k)
	if err != nil {
		return textFile{}, err
	}
	if encoding == "" {
		encoding = textfile.Detect(data)
	}
	text, err := encoding.Decode(data)
	return textFile{text, encoding}, err
}

// notes says which encoding the file was read in, unless that is UTF-8.
func (f textFile) notes() []solvers.Message {
	if f.encoding == "" || f.encoding == textfile.UTF8 {
		return nil
	}
	note := solvers.Message{Code: "text.encoding", Args: map[string]string{"name": string(f.encoding)}}
	return []solvers.Message{note.InEnglish()}
}

// remark is notes as a line for standard error, or "".
func (f textFile) remark() string {
	if notes := f.notes(); notes != nil {
		return notes[0].Text + " (Otherwise: --encoding LABEL)\n"
	}
	return ""
}

// encodingFlag adds --encoding, for the files that "of" names.
func encodingFlag(cmd *cobra.Command, encoding *textfile.Encoding, of string) {
	usage := "the encoding of " + of + ", as a WHATWG `label` such as windows-1251; the default is to detect it"
	cmd.Flags().Func("encoding", usage, func(label string) (err error) {
		*encoding, err = textfile.Lookup(label)
		return err
	})
	common := []string{"utf-8", "utf-16le", "utf-16be", "windows-1251", "windows-1252"}
	cobra.CheckErr(cmd.RegisterFlagCompletionFunc("encoding", cobra.FixedCompletions(common, cobra.ShellCompDirectiveNoFileComp)))
}
