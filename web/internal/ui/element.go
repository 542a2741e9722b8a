//go:build js

package ui

import (
	"strconv"

	"github.com/hexops/vecty"
)

// These few builders stand in for vecty's markup lists, whose closures and
// slices at every call site would weigh more than the components themselves.

type (
	html  = *vecty.HTML
	child = vecty.MarkupOrChild
)

// An element's classList and dataset must stay unused, and its style be left to vecty: see web/element/bridge.ts.

// box returns an element with children; nil ones keep their place.
func box(tag, class string, children ...child) html {
	h := vecty.Tag(tag, children...)
	if class != "" {
		with(h, "class", class)
	}
	return h
}

// leaf returns an element that holds only text. Setting it whole costs less
// than a text node, and survives a browser's page translation.
func leaf(tag, class, text string, attributes ...string) html {
	h := with(box(tag, class), attributes...)
	// vecty cannot unset a property, so it must never reuse a leaf's element for
	// a box. Naming the default namespace sets the two apart.
	vecty.Namespace("http://www.w3.org/1999/xhtml").Apply(h)
	return property(h, "textContent", text)
}

// with adds attributes, as names and values in turn.
func with(h html, attributes ...string) html {
	for i := 0; i < len(attributes); i += 2 {
		vecty.Attribute(attributes[i], attributes[i+1]).Apply(h)
	}
	return h
}

func property(h html, name string, value any) html {
	vecty.Property(name, value).Apply(h)
	return h
}

// styled sets a style through the object model, which needs no leave from the
// page's content security policy.
func styled(h html, name, value string) html {
	vecty.Style(name, value).Apply(h)
	return h
}

func pixels(h html, name string, length int) html { return styled(h, name, itoa(length)+"px") }

// nothing holds a section's place while it is empty.
func nothing() html { return with(box("div", ""), "hidden", "") }

func when(condition bool, h html) html {
	if !condition {
		return nil
	}
	return h
}

// does makes an element give a command; see events.go.
func does(h html, command, argument string) html {
	return with(h, "data-do", command, "data-with", argument)
}

func button(class, label, command, argument string) html {
	return does(leaf("button", class, label), command, argument)
}

// icon returns a button that the stylesheet draws. It is never really disabled,
// since that would drop the focus and the keys with it.
func icon(class, label, command, argument string, usable bool) html {
	return with(does(box("button", "icon "+class), command, argument), "aria-label", label, "title", label, "aria-disabled", flag(!usable))
}

func toggle(label, command, argument string, on bool) html {
	return with(button("toggle", label, command, argument), "role", "switch", "aria-checked", flag(on))
}

// picker returns a labelled list to choose from, given values and texts in turn.
func picker(label, command, prefix, chosen string, options ...string) html {
	var items []child
	for i := 0; i < len(options); i += 2 {
		items = append(items, property(leaf("option", "", options[i+1], "value", prefix+options[i]), "selected", options[i] == chosen))
	}
	return box("label", "picker", leaf("span", "", label), with(box("select", "", items...), "data-change", command))
}

func flag(on bool) string { return strconv.FormatBool(on) }
func itoa(n int) string   { return strconv.Itoa(n) }

func bit(on bool) int {
	if on {
		return 1
	}
	return 0
}

func keyed(h html, key int) { vecty.Key(key).Apply(h) }
