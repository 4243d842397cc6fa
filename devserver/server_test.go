package main

import (
	"net/http"
	"net/http/httptest"
	"testing"

	"saddle/devserver/site"
)

func TestOnlyItsOwnHostsAndOriginAreServed(t *testing.T) {
	s := &server{host: "127.0.0.1"}
	s.publish(site.Files{"index.html": []byte("page")}, nil)
	for _, c := range []struct {
		host, origin, path string
		want               int
	}{
		{"127.0.0.1:8080", "", "/", http.StatusOK},
		{"localhost:8080", "http://localhost:8080", "/live.js", http.StatusOK},
		{"[::1]:8080", "", "/", http.StatusOK},
		{"127.0.0.1:8080", "", "/../go.mod", http.StatusNotFound},
		{"rebound.example:8080", "", "/", http.StatusForbidden},
		{"rebound.example:8080", "http://rebound.example:8080", "/live", http.StatusForbidden},
		{"127.0.0.1:8080", "http://other.example", "/live", http.StatusForbidden},
		{"127.0.0.1:8080", "http://127.0.0.1:9090", "/live", http.StatusForbidden},
	} {
		request, response := httptest.NewRequest(http.MethodGet, c.path, nil), httptest.NewRecorder()
		request.Host = c.host
		request.Header.Set("Origin", c.origin)
		s.ServeHTTP(response, request)
		if response.Code != c.want {
			t.Errorf("%+v: got %d", c, response.Code)
		}
	}
}
