package main

import (
	"bytes"
	_ "embed"
	"fmt"
	"log"
	"net"
	"net/http"
	"path"
	"strconv"
	"strings"
	"sync"
	"time"

	"github.com/gorilla/websocket"

	"saddle/devserver/site"
)

//go:embed live.js
var liveScript []byte

// A server serves the last good build, and tells each open page about later ones.
type server struct {
	host string // the name that it was asked to listen on

	mu    sync.Mutex // also keeps to one writer on each socket
	files site.Files
	state state
	pages map[*websocket.Conn]bool
}

// A state names the last good build, and says why a later one failed.
type state struct {
	Build string `json:"build"`
	Error string `json:"error"`
}

func serve(address string) error {
	listener, err := net.Listen("tcp", address)
	if err != nil {
		return fmt.Errorf("%w\nChoose another address, as in: make serve ADDR=127.0.0.1:8081", err)
	}
	host, _, _ := net.SplitHostPort(address) // Listen has accepted it
	s := &server{host: host, pages: map[*websocket.Conn]bool{}}
	changes, err := watch("web", "wasm", "solvers", "internal")
	if err != nil {
		return err
	}
	s.publish(site.Build("."))
	go func() {
		for range changes {
			s.publish(site.Build("."))
		}
	}()
	fmt.Printf("Saddle is at http://%s/\n", listener.Addr())
	return (&http.Server{Handler: s, ReadHeaderTimeout: 10 * time.Second}).Serve(listener)
}

// publish takes the outcome of a build.
func (s *server) publish(files site.Files, err error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if err != nil {
		log.Println(err)
		s.state.Error = err.Error()
	} else {
		s.files, s.state = files, state{Build: strconv.FormatInt(time.Now().UnixNano(), 36)}
	}
	for page := range s.pages {
		s.tell(page)
	}
}

func (s *server) tell(page *websocket.Conn) {
	if page.SetWriteDeadline(time.Now().Add(time.Second)) != nil || page.WriteJSON(s.state) != nil {
		page.Close()
	}
}

// allows refuses other names for this machine, by which a foreign page could pass as the same origin.
func (s *server) allows(r *http.Request) bool {
	name := r.Host
	if host, _, err := net.SplitHostPort(r.Host); err == nil {
		name = host
	}
	origin := r.Header.Get("Origin")
	return (name == s.host || name == "localhost" || net.ParseIP(name).IsLoopback()) && (origin == "" || origin == "http://"+r.Host)
}

func (s *server) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	if !s.allows(r) {
		http.Error(w, "This server answers only its own pages.", http.StatusForbidden)
		return
	}
	if r.URL.Path == "/live" {
		s.follow(w, r)
		return
	}
	s.mu.Lock()
	name := strings.TrimPrefix(r.URL.Path, "/")
	content, found := s.files[name]
	switch name {
	case "live.js":
		content, found = liveScript, true
	case "", "index.html":
		// Before the first good build this is an empty page, which can still show the error.
		name, found = "index.html", true
		content = fmt.Appendf(bytes.Clone(s.files[name]), `<script src="live.js" data-build="%s"></script>`, s.state.Build)
	}
	s.mu.Unlock()
	if !found {
		http.NotFound(w, r)
		return
	}
	w.Header().Set("Cache-Control", "no-store")
	http.ServeContent(w, r, path.Base(name), time.Time{}, bytes.NewReader(content))
}

// follow keeps a page told until it goes away.
func (s *server) follow(w http.ResponseWriter, r *http.Request) {
	page, err := new(websocket.Upgrader).Upgrade(w, r, nil)
	if err != nil {
		return // Upgrade has replied
	}
	defer page.Close()
	s.mu.Lock()
	s.pages[page] = true
	s.tell(page)
	s.mu.Unlock()
	for err == nil { // only reading notices a close
		_, _, err = page.NextReader()
	}
	s.mu.Lock()
	delete(s.pages, page)
	s.mu.Unlock()
}
