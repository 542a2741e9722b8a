package main

import (
	"archive/zip"
	"context"
	"errors"
	"fmt"
	"io"
	"net"
	"net/http"
	"net/url"
	"os"
	"path/filepath"
	"strconv"
	"time"

	"github.com/spf13/cobra"

	"sgfplayer/web/assets"
)

func init() { commands = append(commands, serveCommand) }

func serveCommand() *cobra.Command {
	var port int
	cmd := &cobra.Command{
		Use:   "serve [PATH]",
		Short: "Serve the viewer on loopback, with the records of a file or folder",
		Args:  cobra.MaximumNArgs(1),
		RunE: func(cmd *cobra.Command, args []string) error {
			if port < 0 || port > 65535 {
				return wrongCall{fmt.Errorf("--port is from 0 to 65535, and %d was given", port)}
			}
			dist, err := assets.Dist()
			if err != nil {
				return err
			}
			server := &viewerServer{viewer: http.FileServerFS(dist)}
			if len(args) == 1 {
				if err := server.offer(args[0], cmd.InOrStdin()); err != nil {
					return err
				}
			}
			listener, err := net.Listen("tcp", "127.0.0.1:"+strconv.Itoa(port))
			if err != nil && !cmd.Flags().Changed("port") {
				listener, err = net.Listen("tcp", "127.0.0.1:0")
			}
			if err != nil {
				return err
			}
			fmt.Fprintf(cmd.OutOrStdout(), "http://%s%s\n", listener.Addr(), server.start())
			fmt.Fprintln(cmd.ErrOrStderr(), "Open that address in a browser. Ctrl+C stops the server.")
			running := &http.Server{Handler: server, ReadHeaderTimeout: 10 * time.Second}
			defer context.AfterFunc(cmd.Context(), func() { _ = running.Close() })()
			if err := running.Serve(listener); !errors.Is(err, http.ErrServerClosed) {
				return err
			}
			return nil
		},
	}
	cmd.Flags().IntVar(&port, "port", 8019, "the port; if the default is taken, or with 0, any free one")
	return cmd
}

// A viewerServer serves the viewer, and the offered records at one address. No
// part of a request ever names a file on the disk.
type viewerServer struct {
	viewer  http.Handler
	address string // of the records; "" if there are none
	write   func(io.Writer) error
}

func (s *viewerServer) offer(path string, stdin io.Reader) error {
	if info, err := os.Stat(path); err == nil && info.IsDir() {
		if _, err := recordsIn(path); err != nil {
			return err
		}
		s.address, s.write = "records/all.zip", func(w io.Writer) error { return zipRecords(w, path) }
		return nil
	}
	file, err := readRecord(path, stdin)
	s.address = "records/" + file.Name
	s.write = func(w io.Writer) error {
		// Reading it afresh lets a reload show what an editor has saved since.
		data := file.Data
		if info, err := os.Stat(path); path != "-" && err == nil && info.Mode().IsRegular() {
			if current, err := os.ReadFile(path); err == nil {
				data = current
			}
		}
		_, err := w.Write(data)
		return err
	}
	return err
}

func (s *viewerServer) start() string {
	if s.address == "" {
		return "/"
	}
	return "/?src=" + url.QueryEscape((&url.URL{Path: s.address}).EscapedPath())
}

func (s *viewerServer) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	w.Header().Set("Cache-Control", "no-cache")
	w.Header().Set("X-Content-Type-Options", "nosniff")
	switch host := (&url.URL{Host: r.Host}).Hostname(); {
	case host != "127.0.0.1" && host != "localhost":
		// Another site could otherwise point its own name here and read the records.
		http.Error(w, "This server answers only to 127.0.0.1 and localhost.", http.StatusForbidden)
	case s.address != "" && r.URL.Path == "/"+s.address:
		w.Header().Set("Content-Type", "application/octet-stream")
		if err := s.write(w); err != nil {
			panic(http.ErrAbortHandler) // breaks the download off, which the viewer reports
		}
	case s.address != "" && r.URL.Path == "/" && r.URL.RawQuery == "":
		http.Redirect(w, r, s.start(), http.StatusFound)
	default:
		s.viewer.ServeHTTP(w, r)
	}
}

func zipRecords(w io.Writer, dir string) error {
	names, err := recordsIn(dir)
	if err != nil {
		return err
	}
	archive := zip.NewWriter(w)
	for _, name := range names {
		entry, err := archive.CreateHeader(&zip.FileHeader{Name: name, Method: zip.Store})
		if err != nil {
			return err
		}
		// An unreadable file goes in empty, and the viewer names it as skipped.
		data, _ := os.ReadFile(filepath.Join(dir, name))
		if _, err := entry.Write(data); err != nil {
			return err
		}
	}
	return archive.Close()
}
